"""What the compiled kernels are built with."""
