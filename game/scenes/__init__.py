"""The screens. A scene arranges widgets over the shared state, and never imports another."""
