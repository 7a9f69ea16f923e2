include(GNUInstallDirs)

# The tarball's program carries its code pages, so that it needs nothing from the system.
add_executable(make_code_pages EXCLUDE_FROM_ALL portable/make_code_pages.cc)
target_link_libraries(make_code_pages PRIVATE wastefs_codec)
add_custom_command(OUTPUT code_pages.inc COMMAND make_code_pages > code_pages.inc DEPENDS make_code_pages)
add_custom_target(code_pages DEPENDS code_pages.inc)
add_executable(wastefs_portable EXCLUDE_FROM_ALL portable/built_in_iconv.cc portable/local_users.cc)
set_target_properties(wastefs_portable PROPERTIES
  OUTPUT_NAME wastefs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/portable)
target_link_libraries(wastefs_portable PRIVATE wastefs_cli)
add_dependencies(wastefs_portable code_pages)
target_include_directories(wastefs_portable SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
# libfuse's high-level API, which is never called, brings a dlopen that the linker would warn of.
target_link_options(wastefs_portable PRIVATE -static -s -Wl,--wrap=dlopen,--defsym=__wrap_dlopen=abort
  -Wl,--wrap=iconv,--wrap=iconv_open,--wrap=iconv_close)

configure_file(wastefs.1.in wastefs.1 @ONLY)
set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS wastefs)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/wastefs.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES mount.wastefs.8 DESTINATION ${CMAKE_INSTALL_MANDIR}/man8)
install(FILES mount.wastefs.8 DESTINATION ${CMAKE_INSTALL_MANDIR}/man8 RENAME mount.fuse.wastefs.8)
install(FILES completions/wastefs.bash DESTINATION ${data}/bash-completion/completions RENAME wastefs)
install(FILES completions/wastefs.fish DESTINATION ${data}/fish/vendor_completions.d)
install(FILES completions/wastefs.zsh DESTINATION ${data}/zsh/site-functions RENAME _wastefs)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(CODE "set(bin_dir ${CMAKE_INSTALL_BINDIR})")
install(SCRIPT install_mount_helper.cmake)
