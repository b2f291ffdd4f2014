; The installer for one user, which needs no administrator. scripts/package compiles it, and defines:
;   VERSION    the release, such as 1.2.3 or 1.2.3-beta
;   NUMBERS    its three numbers alone
;   FILES      the folder of files to install
;   FILE_LIST  a file with the macros ForEachFile and ForEachFolder, the deepest folder first
;   OUTPUT     the installer to write

; The game is 64-bit, so a system that cannot run it cannot start the installer either.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!define NAME "Ferrous Solitaire"
!define PUBLISHER "The Ferrous Solitaire contributors"
!define GAME "ferrous-solitaire.exe"
!define UNINSTALLER "uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\FerrousSolitaire"

; Exit statuses. NSIS itself uses 1 and 2.
!define STATUS_RUNNING 3
!define STATUS_BAD_FOLDER 4

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation

VIProductVersion "${NUMBERS}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 CompanyName "${PUBLISHER}"
VIAddVersionKey /LANG=0 LegalCopyright "Licensed under MIT or Apache-2.0"

!include LogicLib.nsh
!include MUI2.nsh
!include WordFunc.nsh
!include "${FILE_LIST}"

!define MUI_ICON icon.ico
!define MUI_UNICON icon.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP finish.bmp
!define MUI_FINISHPAGE_RUN "$INSTDIR\${GAME}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataIsKept)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include messages.nsh

!macro Fail status
  SetErrorLevel ${status}
  Quit
!macroend

; Windows refuses to open a running program for writing.
!macro WaitForProgram path
  ${DoWhile} ${FileExists} "${path}"
    ClearErrors
    FileOpen $0 "${path}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    StrCpy $0 "${path}"
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsRunning)" /SD IDCANCEL IDCANCEL`
      !insertmacro Fail ${STATUS_RUNNING}
    ${EndIf}
  ${Loop}
!macroend

!macro WaitForPrograms folder
  !insertmacro WaitForProgram "${folder}\${GAME}"
  !insertmacro WaitForProgram "${folder}\ferrous-solitaire-server.exe"
  !insertmacro WaitForProgram "${folder}\patience.exe"
  !insertmacro WaitForProgram "${folder}\klondike.exe"
  !insertmacro WaitForProgram "${folder}\freecell.exe"
  !insertmacro WaitForProgram "${folder}\spider.exe"
!macroend

!macro RefuseToReplace path
  ${If} ${FileExists} "$INSTDIR\${path}"
    StrCpy $0 "$INSTDIR\${path}"
    MessageBox MB_ICONSTOP "$(WouldReplace)" /SD IDOK
    !insertmacro Fail ${STATUS_BAD_FOLDER}
  ${EndIf}
!macroend

!macro DeleteFile path
  Delete "$INSTDIR\${path}"
!macroend

!macro DeleteFolderIfEmpty path
  RMDir "$INSTDIR\${path}"
!macroend

Var OldFolder

; NSIS ignores a /D= that is quoted, relative or impossible, and would install in the usual folder.
Function .onInit
  System::Call 'kernel32::GetCommandLine() t .r0'
  ClearErrors
  ${WordFind} $0 "/D=" "E+1}" $0
  ${IfNot} ${Errors}
    ${WordReplace} $0 '"' "" "+" $0
    System::Call 'kernel32::GetFullPathName(t r0, i ${NSIS_MAX_STRLEN}, t .r1, p 0) i .r2'
    ${IfThen} $2 > 0 ${|} StrCpy $INSTDIR $1 ${|}
  ${EndIf}
FunctionEnd

Function CheckFolder
  ${If} $INSTDIR != $OldFolder
  ${AndIfNot} ${FileExists} "$INSTDIR\${GAME}"
    !insertmacro ForEachFile RefuseToReplace
    !insertmacro RefuseToReplace "${UNINSTALLER}"
  ${EndIf}
  ClearErrors
  CreateDirectory "$INSTDIR"
  GetTempFileName $0 "$INSTDIR"
  ${If} ${Errors}
    MessageBox MB_ICONSTOP "$(CannotWrite)" /SD IDOK
    !insertmacro Fail ${STATUS_BAD_FOLDER}
  ${EndIf}
  Delete $0
FunctionEnd

; Only the old uninstaller knows which files its release had.
Function RemoveOldRelease
  ${If} $OldFolder != ""
  ${AndIf} ${FileExists} "$OldFolder\${UNINSTALLER}"
    !insertmacro WaitForPrograms $OldFolder
    ; With _?= it runs in place, so it can be waited for, but it cannot delete itself.
    ExecWait '"$OldFolder\${UNINSTALLER}" /S _?=$OldFolder'
    Delete "$OldFolder\${UNINSTALLER}"
    RMDir $OldFolder
  ${EndIf}
FunctionEnd

Function AddToInstalledApps
  WriteRegStr HKCU "${APP_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" DisplayIcon "$INSTDIR\${GAME}"
  WriteRegStr HKCU "${APP_KEY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${APP_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize $0
FunctionEnd

Section
  ReadRegStr $OldFolder HKCU "${APP_KEY}" InstallLocation
  !insertmacro WaitForPrograms $INSTDIR
  Call CheckFolder
  Call RemoveOldRelease

  ; The uninstaller comes first, so that an install that fails halfway can be removed.
  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  Call AddToInstalledApps
  File /r "${FILES}/*"
  CreateDirectory $SMPROGRAMS
  CreateShortcut "${SHORTCUT}" "$INSTDIR\${GAME}"
SectionEnd

; Each file is deleted by name, because the player may keep files of their own in the folder.
Section Uninstall
  !insertmacro WaitForPrograms $INSTDIR
  !insertmacro ForEachFile DeleteFile
  !insertmacro ForEachFolder DeleteFolderIfEmpty
  Delete "$INSTDIR\${UNINSTALLER}"
  RMDir $INSTDIR
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${APP_KEY}"
SectionEnd
