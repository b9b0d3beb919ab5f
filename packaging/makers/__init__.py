"""Scripts that make committed files: weights, icons, sounds and translations. Each runs by itself."""
