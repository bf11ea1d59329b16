// What the stand-ins for LibreOffice's two libraries offer beyond the SDK's own calls.
#pragma once

/// How many strings, sequences, structs and descriptions have been allocated and not yet freed.
extern "C" int stand_in_live_blocks();
