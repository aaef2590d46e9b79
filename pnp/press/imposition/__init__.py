"""Where cards and pages lie on a sheet, and the marks that go with them."""
