#pragma once

#include <words.hpp>
