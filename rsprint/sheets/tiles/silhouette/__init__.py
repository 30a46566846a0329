"""Print and cut on a Silhouette."""
