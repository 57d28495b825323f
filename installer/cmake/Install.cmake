# What `cmake --install` installs, and what makes the program an application on each system. Only Linux is tested.
include(GNUInstallDirs)

install(TARGETS precedent BUNDLE DESTINATION . RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}")
install(FILES resources/manual/licences.md DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/precedent")

if(APPLE)
    set(icon "${PROJECT_SOURCE_DIR}/installer/macos/precedent.icns")
    target_sources(precedent PRIVATE "${icon}")
    set_source_files_properties("${icon}" TARGET_DIRECTORY precedent PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(precedent PROPERTIES
        OUTPUT_NAME Precedent
        MACOSX_BUNDLE ON
        MACOSX_BUNDLE_BUNDLE_NAME Precedent
        MACOSX_BUNDLE_GUI_IDENTIFIER local.precedent
        MACOSX_BUNDLE_ICON_FILE precedent.icns
        MACOSX_BUNDLE_BUNDLE_VERSION "${PROJECT_VERSION}"
        MACOSX_BUNDLE_SHORT_VERSION_STRING "${PROJECT_VERSION}")
elseif(WIN32)
    # Not a WIN32_EXECUTABLE: a shell would neither show the commands' output nor wait for their status.
    enable_language(RC)
    target_sources(precedent PRIVATE installer/windows/precedent.rc installer/windows/precedent.manifest)
else()
    set(data "${CMAKE_INSTALL_DATAROOTDIR}")
    install(FILES resources/icons/precedent.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
    install(FILES installer/linux/precedent.desktop DESTINATION "${data}/applications")
    install(FILES installer/linux/precedent.metainfo.xml DESTINATION "${data}/metainfo")
    install(FILES installer/linux/precedent.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    install(FILES installer/linux/precedent.bash DESTINATION "${data}/bash-completion/completions" RENAME precedent)
    install(FILES installer/linux/precedent.zsh DESTINATION "${data}/zsh/site-functions" RENAME _precedent)
    install(FILES installer/linux/precedent.fish DESTINATION "${data}/fish/vendor_completions.d")
endif()

if(APPLE OR WIN32)
    # The deploy tools bring the plugin that draws the icon only to a program that links Qt Svg.
    target_link_libraries(precedent PRIVATE Qt6::Svg)
    if(Qt6_VERSION VERSION_LESS 6.5)
        qt_generate_deploy_app_script(TARGET precedent FILENAME_VARIABLE deploy_script NO_UNSUPPORTED_PLATFORM_ERROR)
    else()
        qt_generate_deploy_app_script(TARGET precedent OUTPUT_SCRIPT deploy_script NO_UNSUPPORTED_PLATFORM_ERROR)
    endif()
    install(SCRIPT "${deploy_script}")
endif()
