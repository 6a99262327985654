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
publish: null
electronLanguages: [en-US, zh-CN, ru]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # The app keeps no cookies, and their encryption would ask for the keychain at every start.
  enableCookieEncryption: false
  # Changing a fuse breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

# Other programs have the better claim to psq and SGF, so macOS is told that we are an alternative.
fileAssociations:
  - { ext: linework, name: Linework game, mimeType: application/x-linework, rank: Owner }
  - { ext: psq, name: Piskvork game, mimeType: application/x-piskvork, rank: Alternate }
  - { ext: sgf, name: SGF game, mimeType: application/x-go-sgf, rank: Alternate }

linux:
  executableName: linework
  category: Game
  maintainer: The Linework authors
  synopsis: Blocks, Gomoku and Lines
  syncDesktopName: true
  target: [deb, AppImage, tar.gz]

win:
  target: [nsis, portable]
nsis:
  artifactName: linework-${version}-setup-${arch}.${ext}
  oneClick: false
  # electron-builder registers file associations only in an installation for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
  installerLanguages: [en_US, zh_CN, ru_RU]
portable:
  artifactName: linework-${version}-portable-${arch}.${ext}

mac:
  category: public.app-category.puzzle-games
  target:
    - { target: dmg, arch: [x64, arm64] }
