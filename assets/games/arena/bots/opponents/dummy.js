// A target for practice. It does nothing at all.
