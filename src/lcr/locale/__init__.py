"""The pages' languages. Each is one gettext catalogue in this folder, named for its locale."""
