"""Private. The stage: describe a scene, and whatever differs from the last one moves there."""
