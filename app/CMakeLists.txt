file(GLOB command_sources CONFIGURE_DEPENDS commands/*.cpp commands/*.h)
add_library(precedent_commands STATIC ${command_sources})
target_link_libraries(precedent_commands PUBLIC precedent_models)

file(GLOB window_sources CONFIGURE_DEPENDS window/*.cpp window/*.h)
add_library(precedent_window STATIC ${window_sources})
set_target_properties(precedent_window PROPERTIES AUTOMOC ON)
target_link_libraries(precedent_window PUBLIC precedent_views precedent_commands)
target_precompile_headers(precedent_window REUSE_FROM precedent_views)

add_executable(precedent main.cpp)
target_link_libraries(precedent PRIVATE precedent_window)
