"""Train the nets of `morris.engine.evaluation` from the solved tables."""
