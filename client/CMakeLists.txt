folder(client/session USES common/protocol common/os)
folder(client/bot USES client/session common/bot common/program)

program(brinekeep-bot client/bot/main.cpp)
install(TARGETS brinekeep-bot COMPONENT client)

if(BRINEKEEP_WINDOW)
  folder(client/input USES common/sim PUBLIC sfml-window)
  folder(client/settings USES client/input common/os PRIVATE tomlplusplus::tomlplusplus)
  folder(client/audio USES client/session PRIVATE sfml-audio)
  folder(client/view USES client/session PUBLIC sfml-graphics)
  folder(client/ui USES client/view client/input)
  folder(client/app USES client/ui client/audio client/settings common/bot common/program server/store PUBLIC Threads::Threads PRIVATE X11::X11 PkgConfig::miniupnpc)
  # The game finds the system's font through a link, which a tarball replaces with the font itself.
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/lib/brinekeep)
  file(CREATE_LINK ${BRINEKEEP_FONT} ${PROJECT_BINARY_DIR}/lib/brinekeep/DejaVuSans.ttf SYMBOLIC)
  install(FILES ${PROJECT_BINARY_DIR}/lib/brinekeep/DejaVuSans.ttf DESTINATION lib/brinekeep COMPONENT client)

  program(brinekeep client/app/main.cpp)
  install(TARGETS brinekeep COMPONENT client)
  install(FILES ../packaging/brinekeep.desktop DESTINATION share/applications COMPONENT client)
  install(FILES ../packaging/brinekeep.png DESTINATION share/icons/hicolor/128x128/apps COMPONENT client)
endif()
