find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools Widgets Svg Test)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark)
pkg_check_modules(git2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(jsoncpp REQUIRED IMPORTED_TARGET jsoncpp)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)

add_library(precedent_syntax_highlighting INTERFACE)
add_library(Precedent::SyntaxHighlighting ALIAS precedent_syntax_highlighting)
find_package(KF6SyntaxHighlighting CONFIG QUIET)
if(KF6SyntaxHighlighting_FOUND)
    target_link_libraries(precedent_syntax_highlighting INTERFACE KF6::SyntaxHighlighting)
else()
    # Release 6 needs Qt 6.5, so on older systems a 5.x release is built for Qt 6. The system's own 5.x is passed
    # over: it links Qt 5, which cannot share a process with Qt 6.
    find_package(Qt6 REQUIRED COMPONENTS Network)
    find_package(KF5SyntaxHighlighting CONFIG QUIET
        PATHS "${PROJECT_BINARY_DIR}/ksyntax" "${PROJECT_SOURCE_DIR}/build/ksyntax"
        NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
    if(NOT KF5SyntaxHighlighting_FOUND)
        message(FATAL_ERROR "KSyntaxHighlighting for Qt 6 was not found. Install KF6SyntaxHighlighting "
            "(Debian 13: libkf6syntaxhighlighting-dev). On Debian 12, run ./installer/quickstart.sh build, which "
            "builds it into build/ksyntax. For a copy in another place, set CMAKE_PREFIX_PATH.")
    endif()
    target_link_libraries(precedent_syntax_highlighting INTERFACE KF5::SyntaxHighlighting)
endif()
