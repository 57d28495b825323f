# One libFuzzer program for each fuzz_*.cpp. The preset "fuzz" gives them a build folder of their own, since the library
# is instrumented too.
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "PRECEDENT_FUZZ needs Clang.")
endif()

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(precedent_models PUBLIC -g -fsanitize=fuzzer-no-link ${sanitizers})
target_link_options(precedent_models PUBLIC ${sanitizers})

file(GLOB sources CONFIGURE_DEPENDS fuzz_*.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE precedent_models)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
