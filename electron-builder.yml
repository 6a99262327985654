appId: app.linework.desktop
productName: Linework
artifactName: linework-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: assets
icon: assets/icon.png
# Every library is bundled into dist/.
files:
  - dist/**
  - '!dist/cli'
  - '!node_modules'
npmRebuild: false
electronLanguages: [en-US, en, zh-CN, zh_CN, ru]
linux:
  executableName: linework
  category: Game
  target: [tar.gz]
win:
  target: [nsis]
mac:
  category: public.app-category.puzzle-games
  target: [dmg]
