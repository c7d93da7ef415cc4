# A workspace of its own, so that the root's install does not include CopilotKit.
allowBuilds:
  "@scarf/scarf": false # reports each install to a third party

overrides:
  # 1.1.12 drops the source positions by which the chat's Markdown renderer sees that a paragraph has
  # changed, so a reply freezes at its first words. The renderer still runs rehype-sanitize before it.
  rehype-harden: 1.1.9
