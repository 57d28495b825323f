# An object library, since the linker would leave an unreferenced resource in a static one behind.
add_library(precedent_resources OBJECT)
set_target_properties(precedent_resources PROPERTIES AUTOMOC OFF)
target_link_libraries(precedent_resources PRIVATE Qt6::Core)
qt_add_resources(precedent_resources sample PREFIX "/" FILES sample.json tours.json)
qt_add_resources(precedent_resources icons PREFIX "/" FILES icons/precedent.svg)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" manual/*)
qt_add_resources(precedent_resources manual PREFIX "/" FILES ${manual})

# Whatever links the models gets the resources too.
target_link_libraries(precedent_models INTERFACE $<TARGET_OBJECTS:precedent_resources>)
add_dependencies(precedent_models precedent_resources)
