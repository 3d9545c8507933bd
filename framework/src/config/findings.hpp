#pragma once

#include <findings.hpp>
