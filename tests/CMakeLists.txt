# One Qt Test program for each tst_*.cpp in a folder.
function(add_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/tst_*.cpp")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} "${source}")
        set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
        target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

add_library(precedent_test_support STATIC support/testfiles.cpp)
target_link_libraries(precedent_test_support PUBLIC precedent_models)

add_tests(conformance precedent_models)
target_compile_definitions(tst_conformance PRIVATE TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
add_tests(models precedent_test_support)

option(PRECEDENT_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
if(PRECEDENT_FUZZ)
    add_subdirectory(fuzz)
endif()
add_tests(views precedent_test_support precedent_window)

add_executable(bench_window EXCLUDE_FROM_ALL benchmarks/bench_window.cpp)
set_target_properties(bench_window PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(bench_window PRIVATE precedent_window Qt6::Test)

add_test(NAME man_page_and_completions COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:precedent>"
    "-DFOLDER=${PROJECT_SOURCE_DIR}/installer/linux" -P "${CMAKE_CURRENT_SOURCE_DIR}/installer/options.cmake")
target_compile_definitions(tst_comparepanel PRIVATE PRECEDENT_PROGRAM="$<TARGET_FILE:precedent>")
add_dependencies(tst_comparepanel precedent)
