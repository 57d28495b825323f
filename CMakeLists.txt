cmake_minimum_required(VERSION 3.25)
project(Precedent VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "Shows which instructions each coding agent gets in each folder of a repository")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(CTest)
include(installer/cmake/Dependencies.cmake)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Designated initializers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # When it optimises, GCC 12 reports overflows inside std::string's own assignment (GCC bug 105329), and unset
    # members in its clean-up of a nested aggregate.
    add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread -Wno-maybe-uninitialized)
endif()
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
include_directories("${PROJECT_SOURCE_DIR}")

# Precompiled, since parsing them is most of the time that a widget's source takes to build.
set(PRECEDENT_WIDGET_HEADERS <QAbstractItemModel> <QApplication> <QBoxLayout> <QLabel> <QMenu> <QPainter>
    <QStyledItemDelegate> <QToolButton> <QTreeView>)

add_subdirectory(models)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(views)
add_subdirectory(app)
include(installer/cmake/Install.cmake)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
