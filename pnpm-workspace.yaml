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
  "@ast-grep/lang-bash": false
  "@ast-grep/lang-c": false
  "@ast-grep/lang-cpp": false
  "@ast-grep/lang-csharp": false
  "@ast-grep/lang-go": false
  "@ast-grep/lang-java": false
  "@ast-grep/lang-php": false
  "@ast-grep/lang-python": false
  "@ast-grep/lang-ruby": false
  "@ast-grep/lang-rust": false
  "@google/genai": false
  bun: false
  protobufjs: false
