; The Windows installer. installers/windows.py gives the names in capitals that are not defined here.
;
; It installs for one user, without administrator rights. Saves and settings are in %LOCALAPPDATA%\splitgui,
; which it never touches. It removes only what it put in place, so any folder is safe to install into.
;
; Write paths with backslashes: NSIS on Windows splits them nowhere else, and on Linux takes both kinds.

Target ${TARGET}
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS all

!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\splitgui.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\splitgui"
!define CLASSES "Software\Classes"
!define NETSH '"$SYSDIR\netsh.exe" advfirewall firewall'
!define RULES 'dir=in program="${PROGRAM}"'
; A cancelled prompt leaves rules that block, and those beat any that allows. splitgui/net/firewall.py does the same.
!define DELETE_RULES '${NETSH} delete rule name=all ${RULES}'
; Windows 11 calls a new Wi-Fi public, also at home. Only the same subnet is let in.
!define REACH "profile=private,public remoteip=localsubnet"

Name splitgui
OutFile "${INSTALLER}"
BrandingText "splitgui ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\splitgui"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName splitgui
VIAddVersionKey /LANG=0 FileDescription "splitgui"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${ICONS}\splitgui.ico"
!define MUI_UNICON "${ICONS}\splitgui.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}\welcome.bmp"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_ALWAYSSHOW
!define MUI_LANGDLL_WINDOWTITLE splitgui
!define MUI_LANGDLL_INFO "Language  ·  Taal  ·  Язык"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${ENTRY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME Language

!define MUI_WELCOMEPAGE_TITLE $(WelcomeTitle)
!define MUI_WELCOMEPAGE_TEXT $(Welcome)
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_DIRECTORY
Page custom OfferFirewall ReadFirewallAnswer
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE $(FinishTitle)
!define MUI_FINISHPAGE_TEXT $(Finish)
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT $(PlayNow)
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP $(SavesStay)
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Dutch
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_RESERVEFILE_LANGDLL
!include texts.nsh

Var FirewallBox
Var WantsRule

; Windows does not let a running program be opened for writing.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillOpen) /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  ${If} ${FileExists} "${PROGRAM}"
    RMDir /r "$INSTDIR\_internal"
    Delete "${PROGRAM}"
  ${EndIf}
!macroend

!macro TellExplorer
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Function .onInit
  !insertmacro MUI_LANGDLL_DISPLAY
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP $(TooOld) /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

; Until the firewall has been opened for this folder. On a standard account, a parent can type a password.
Function OfferFirewall
  ReadRegStr $1 HKCU "${ENTRY}" FirewallRule
  ${If} $1 == "${PROGRAM} ${REACH} unblocked"
    Abort
  ${EndIf}
  !insertmacro MUI_HEADER_TEXT $(FirewallTitle) $(FirewallSubtitle)
  nsDialogs::Create 1018
  Pop $0
  ${NSD_CreateLabel} 0 0 100% 90u $(FirewallWhy)
  Pop $0
  ${NSD_CreateCheckbox} 0 96u 100% 14u $(FirewallAllow)
  Pop $FirewallBox
  ${NSD_Check} $FirewallBox
  nsDialogs::Show
FunctionEnd

Function ReadFirewallAnswer
  ${NSD_GetState} $FirewallBox $WantsRule
FunctionEnd

Section
  !insertmacro WaitUntilClosed
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\splitgui.lnk" "${PROGRAM}" "" "${PROGRAM}" 0

  WriteRegStr HKCU "${CLASSES}\.splitgame" "" splitgui.game
  WriteRegStr HKCU "${CLASSES}\splitgui.game" "" $(SavedGame)
  WriteRegStr HKCU "${CLASSES}\splitgui.game\DefaultIcon" "" '"${PROGRAM}",0'
  WriteRegStr HKCU "${CLASSES}\splitgui.game\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${ENTRY}" DisplayName splitgui
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1

  ${If} $WantsRule = ${BST_CHECKED}
    ClearErrors
    ExecShellWait runas "$SYSDIR\cmd.exe" \
      '/d /s /c "${DELETE_RULES} & ${NETSH} add rule name=splitgui ${RULES} action=allow ${REACH}"' SW_HIDE
    ${IfNot} ${Errors}
      WriteRegStr HKCU "${ENTRY}" FirewallRule "${PROGRAM} ${REACH} unblocked"
    ${EndIf}
  ${EndIf}
SectionEnd

Function un.onInit
  !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  ReadRegStr $0 HKCU "${ENTRY}" FirewallRule
  ${If} $0 != ""
  ${AndIfNot} ${Silent}
    ExecShellWait runas "$SYSDIR\cmd.exe" '/d /s /c "${DELETE_RULES}"' SW_HIDE
  ${EndIf}

  Delete "$SMPROGRAMS\splitgui.lnk"
  ReadRegStr $0 HKCU "${CLASSES}\.splitgame" ""
  ${If} $0 == splitgui.game
    DeleteRegKey HKCU "${CLASSES}\.splitgame"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\splitgui.game"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellExplorer

  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
