site_name: !ENV [LOOM_NAME, "Loom"]
site_url: https://example.org/loom/
site_description: >
  How to weave.
docs_dir: docs
theme: &theme { name: material }
exclude_docs: |
  drafts/
markdown_extensions:
  - admonition
  - pymdownx.snippets:
      base_path: [docs]
nav:
  - index.md
  - Yarns:
      - 'Flax': index.md
      - Shop: https://example.org/shop
