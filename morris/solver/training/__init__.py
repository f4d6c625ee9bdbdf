"""Teach the nets of `morris.engine.judgement` from the solved tables."""
