packages:
  - packages/*
  - apps/*

# `pi install git:…` runs npm here, and npm cannot read `workspace:*`. So packages name each other by plain version.
linkWorkspacePackages: true
preferWorkspacePackages: true
saveWorkspaceProtocol: false
autoInstallPeers: false

# Everything must work with install scripts off.
allowBuilds:
  "@ast-grep/lang-go": false
  "@ast-grep/lang-python": false
  "@google/genai": false
  bun: false
  protobufjs: false
