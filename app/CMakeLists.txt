file(GLOB command_sources CONFIGURE_DEPENDS commands/*.cpp commands/*.h)
add_library(precedent_commands STATIC ${command_sources})
target_link_libraries(precedent_commands PUBLIC precedent_models)

add_executable(precedent main.cpp)
target_link_libraries(precedent PRIVATE precedent_commands)
