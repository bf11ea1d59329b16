// Pins the layout of what we share with LibreOffice. On Windows and macOS another compiler built
// the office, and we use the Linux SDK's headers, so a difference would show only as a crash there.
// All five platforms have 64 bits and the same figures; docs/platforms.md gives their sources.

#include "uno/types.hpp"

#include <uno/dispatcher.h>

#include <limits>

#if SAL_TYPES_SIZEOFPOINTER == 8

// The sal/typesizes.h in use must describe the target, not the machine that builds.
static_assert(sizeof(void*) == SAL_TYPES_SIZEOFPOINTER);
static_assert(sizeof(long) == SAL_TYPES_SIZEOFLONG);
static_assert(alignof(double) == SAL_TYPES_ALIGNMENT8);

static_assert(sizeof(sal_Bool) == 1);
static_assert(sizeof(sal_Int16) == 2);
static_assert(sizeof(sal_Int32) == 4);
static_assert(sizeof(sal_Unicode) == 2 && !std::numeric_limits<sal_Unicode>::is_signed);
static_assert(sizeof(rtl_TextEncoding) == 2);
static_assert(sizeof(typelib_TypeClass) == 4);
static_assert(sizeof(double) == 8 && std::numeric_limits<double>::is_iec559);

static_assert(offsetof(rtl_uString, length) == 4);
static_assert(offsetof(rtl_uString, buffer) == 8);

static_assert(offsetof(uno_Sequence, nElements) == 4);
static_assert(offsetof(uno_Sequence, elements) == 8);

static_assert(sizeof(uno_Any) == 24);
static_assert(offsetof(uno_Any, pType) == 0);
static_assert(offsetof(uno_Any, pData) == 8);
static_assert(offsetof(uno_Any, pReserved) == 16);

static_assert(sizeof(uno_Interface) == 24);
static_assert(offsetof(uno_Interface, acquire) == 0);
static_assert(offsetof(uno_Interface, release) == 8);
static_assert(offsetof(uno_Interface, pDispatcher) == 16);

static_assert(offsetof(typelib_TypeDescriptionReference, eTypeClass) == 8);
static_assert(offsetof(typelib_TypeDescriptionReference, pTypeName) == 16);

static_assert(sizeof(typelib_TypeDescription) == 80);
static_assert(offsetof(typelib_TypeDescription, eTypeClass) == 8);
static_assert(offsetof(typelib_TypeDescription, pTypeName) == 16);
static_assert(offsetof(typelib_TypeDescription, nSize) == 52);
static_assert(offsetof(typelib_TypeDescription, pWeakRef) == 64);

static_assert(offsetof(typelib_IndirectTypeDescription, pType) == 80);

static_assert(offsetof(typelib_CompoundTypeDescription, pBaseTypeDescription) == 80);
static_assert(offsetof(typelib_CompoundTypeDescription, nMembers) == 88);
static_assert(offsetof(typelib_CompoundTypeDescription, pMemberOffsets) == 96);
static_assert(offsetof(typelib_CompoundTypeDescription, ppTypeRefs) == 104);
static_assert(offsetof(typelib_CompoundTypeDescription, ppMemberNames) == 112);

static_assert(offsetof(typelib_InterfaceMemberTypeDescription, nPosition) == 80);
static_assert(offsetof(typelib_InterfaceMemberTypeDescription, pMemberName) == 88);

static_assert(offsetof(typelib_InterfaceMethodTypeDescription, pReturnTypeRef) == 96);
static_assert(offsetof(typelib_InterfaceMethodTypeDescription, nParams) == 104);
static_assert(offsetof(typelib_InterfaceMethodTypeDescription, pParams) == 112);

static_assert(offsetof(typelib_InterfaceAttributeTypeDescription, pAttributeTypeRef) == 104);

static_assert(sizeof(typelib_MethodParameter) == 24);
static_assert(offsetof(typelib_MethodParameter, pTypeRef) == 8);
static_assert(offsetof(typelib_MethodParameter, bOut) == 17);

#endif
