# The man page and the completions must name every command, option and agent that the program's help does.
#
# usage: cmake -DPROGRAM=FILE -DFOLDER=installer/linux -P options.cmake
set(ENV{LC_ALL} C)

function(help_of variable)
    execute_process(COMMAND "${PROGRAM}" ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

help_of(help)
string(REGEX MATCHALL "\n  [a-z]+ " commands "${help}")
list(TRANSFORM commands STRIP)
string(REGEX MATCH "One of: ([^.]+)" agents "${help}")
string(REGEX MATCHALL "[a-z-]+" agents "${CMAKE_MATCH_1}")
if(NOT commands OR NOT agents)
    message(FATAL_ERROR "The commands or the agents were not found in: ${help}")
endif()
foreach(command IN LISTS commands)
    help_of(more ${command})
    string(APPEND help "${more}")
endforeach()
string(REGEX MATCHALL "--[a-z][a-z-]*" options "${help}")
list(REMOVE_DUPLICATES options)

foreach(file precedent.1 precedent.bash precedent.fish precedent.zsh)
    file(READ "${FOLDER}/${file}" text)
    string(REPLACE "\\-" "-" text "${text}") # roff
    string(REPLACE " -l " " --" text "${text}") # fish
    foreach(word IN LISTS commands agents options)
        if(NOT text MATCHES "[^a-z-]${word}[^a-z-]")
            message(SEND_ERROR "${FOLDER}/${file} does not name ${word}")
        endif()
    endforeach()
endforeach()
