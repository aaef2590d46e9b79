"""The Minocard, pillar variant, by Jorge Zhang and @mle_."""
