file(GLOB catalogs CONFIGURE_DEPENDS *.ts)
foreach(catalog IN LISTS catalogs)
    cmake_path(GET catalog STEM name)
    set(compiled "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT "${compiled}" DEPENDS "${catalog}" VERBATIM
        COMMAND Qt6::lrelease -silent "${catalog}" -qm "${compiled}")
    list(APPEND all_compiled "${compiled}")
endforeach()

add_library(precedent_translations OBJECT)
target_link_libraries(precedent_translations PRIVATE Qt6::Core)
qt_add_resources(precedent_translations translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${all_compiled})
# As objects, since a linker would drop from a library what nothing refers to.
target_link_libraries(precedent_models INTERFACE $<TARGET_OBJECTS:precedent_translations>)
add_dependencies(precedent_models precedent_translations)
