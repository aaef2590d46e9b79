"""The search for forced wins. Other packages use only `solver.Solver`; see docs/solver.md."""
