#pragma once

#include "models/files/node.h"
#include "models/formats/value.h"
#include "models/prompt/reason.h"

namespace precedent::aider {

/// One ".aider.conf.yml".
struct ConfigFile {
    /// Under full names, although the file may abbreviate them.
    Value options;
    /// Why it stops Aider, if it does.
    const Reason *fault = nullptr;
    int line = 0;
    std::string detail;
    bool isPastLimit = false;
};

const ConfigFile &configFileOf(const Node *file);

/// The command-line argument that ConfigArgParse makes of a value.
std::string argumentOf(const Value &value);

} // namespace precedent::aider
