"""Private. The rules: pure functions of their input, with no Qt, no I/O and no clock."""
