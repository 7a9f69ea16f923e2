include(GNUInstallDirs)

# What gets installed is linked dynamically: a static C library can load iconv's modules only from
# the release that it was built with, and an installed program outlives that.
wastefs_program(wastefs_installed installed)
target_link_options(wastefs_installed PRIVATE -Wl,-z,relro,-z,now)

# The tarball's program carries its code pages, so that it needs nothing from the system.
add_executable(make_code_pages EXCLUDE_FROM_ALL portable/make_code_pages.cc)
target_link_libraries(make_code_pages PRIVATE wastefs_codec)
add_custom_command(OUTPUT code_pages.inc COMMAND make_code_pages > code_pages.inc DEPENDS make_code_pages)
add_custom_target(code_pages DEPENDS code_pages.inc)
wastefs_program(wastefs_portable portable)
set_target_properties(wastefs_portable PROPERTIES EXCLUDE_FROM_ALL ON)
add_dependencies(wastefs_portable code_pages)
target_sources(wastefs_portable PRIVATE portable/built_in_iconv.cc)
target_include_directories(wastefs_portable SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_options(wastefs_portable PRIVATE ${WASTEFS_STATIC_LINK} -s
  -Wl,--wrap=iconv,--wrap=iconv_open,--wrap=iconv_close)

configure_file(wastefs.1.in wastefs.1 @ONLY)
set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS wastefs_installed)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/wastefs.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES mount.wastefs.8 DESTINATION ${CMAKE_INSTALL_MANDIR}/man8)
install(FILES completions/wastefs.bash DESTINATION ${data}/bash-completion/completions RENAME wastefs)
install(FILES completions/wastefs.fish DESTINATION ${data}/fish/vendor_completions.d)
install(FILES completions/wastefs.zsh DESTINATION ${data}/zsh/site-functions RENAME _wastefs)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(CODE "set(bin_dir ${CMAKE_INSTALL_BINDIR})")
install(SCRIPT install_mount_helper.cmake)
