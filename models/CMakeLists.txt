file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(precedent_models STATIC ${sources})
set_target_properties(precedent_models PROPERTIES AUTOMOC ON)
target_compile_definitions(precedent_models PUBLIC PRECEDENT_VERSION="${PROJECT_VERSION}")
target_link_libraries(precedent_models
    PUBLIC Qt6::Core Threads::Threads
    PRIVATE tomlplusplus::tomlplusplus PkgConfig::cmark PkgConfig::git2 PkgConfig::jsoncpp PkgConfig::yaml)
