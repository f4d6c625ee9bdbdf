"""The exact solution, and the tools that turn it into `morris/data/`. Browsers get none of it."""
