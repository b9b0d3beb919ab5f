"""Private. What a viewer is shown and may do. It uses QtCore and QtGui, and no widgets."""
