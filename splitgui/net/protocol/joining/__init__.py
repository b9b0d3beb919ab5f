"""Private. The guest's end: `Guest` follows a host, and checks what it is told."""
