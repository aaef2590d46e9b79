"""The pictures of the steps for making a boxed edition, drawn to be understood without words."""
