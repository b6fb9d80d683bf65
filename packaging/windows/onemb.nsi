; The Windows installer. make-installer.sh defines APP, ICON, VERSION and INSTALLER.
; It installs for one user, so it needs no administrator, and it never touches projects or onemb's own folder.

Target amd64-unicode
SetCompressor /SOLID lzma
ManifestDPIAware true
RequestExecutionLevel user

!include LogicLib.nsh
!include MUI2.nsh

!define IN_APP_LIST "Software\Microsoft\Windows\CurrentVersion\Uninstall\onemb"
!define WINDOW "$INSTDIR\onemb-window.exe"

Name "onemb"
BrandingText "onemb ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\onemb"
InstallDirRegKey HKCU "${IN_APP_LIST}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(FilesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString Welcome ${LANG_ENGLISH} "This installs onemb for you alone, and puts it in the Start menu. It goes into $INSTDIR."
LangString Welcome ${LANG_SIMPCHINESE} "将只为您本人安装 onemb，并添加到“开始”菜单。安装位置：$INSTDIR。"
LangString CloseFirst ${LANG_ENGLISH} "onemb is open. Close it, then choose Retry."
LangString CloseFirst ${LANG_SIMPCHINESE} "onemb 正在运行。请先关闭它，再选择“重试”。"
LangString FilesStay ${LANG_ENGLISH} "This removes onemb. Your projects stay. So do your signing identity, backups and opened packets, in $LOCALAPPDATA\onemb."
LangString FilesStay ${LANG_SIMPCHINESE} "将卸载 onemb。您的项目会保留；签名身份、备份和打开过的工作包也会保留在 $LOCALAPPDATA\onemb。"

; A running program cannot be opened for writing. Removing its libraries would bring it down in the middle of a mark.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 1
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Only what an installer put there, since a user may keep files of their own in the folder.
!macro RemoveApp
    !insertmacro WaitUntilClosed onemb-window.exe
    !insertmacro WaitUntilClosed onemb.exe
    RMDir /r "$INSTDIR\_internal"
    Delete "${WINDOW}"
    Delete "$INSTDIR\onemb.exe"
    Delete "$INSTDIR\LICENSE.txt"
    Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
!macroend

!macro OpenWithOnemb ending class description
    WriteRegStr HKCU "Software\Classes\${class}" "" "${description}"
    WriteRegStr HKCU "Software\Classes\${class}\DefaultIcon" "" "${WINDOW},0"
    WriteRegStr HKCU "Software\Classes\${class}\shell\open\command" "" '"${WINDOW}" "%1"'
    WriteRegStr HKCU "Software\Classes\${ending}" "" "${class}"
!macroend

!macro ForgetFileType ending class
    DeleteRegKey HKCU "Software\Classes\${ending}"
    DeleteRegKey HKCU "Software\Classes\${class}"
!macroend

!macro TellExplorerOfFileTypes
    !define /redef SHCNE_ASSOCCHANGED 0x08000000
    System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro RemoveApp

    ; Release 0.1.0's installer was made with Inno Setup.
    Delete "$INSTDIR\unins000.exe"
    Delete "$INSTDIR\unins000.dat"
    DeleteRegKey HKCU "${IN_APP_LIST}_is1"

    SetOutPath "$INSTDIR"
    File /r "${APP}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut /NoWorkingDir "$SMPROGRAMS\onemb.lnk" "${WINDOW}"

    !insertmacro OpenWithOnemb .onemb onemb.project "onemb project or packet"
    !insertmacro OpenWithOnemb .onemb-return onemb.return "onemb return file"
    !insertmacro TellExplorerOfFileTypes

    WriteRegStr HKCU "${IN_APP_LIST}" DisplayName "onemb"
    WriteRegStr HKCU "${IN_APP_LIST}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${IN_APP_LIST}" DisplayIcon "${WINDOW}"
    WriteRegStr HKCU "${IN_APP_LIST}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${IN_APP_LIST}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${IN_APP_LIST}" NoModify 1
    WriteRegDWORD HKCU "${IN_APP_LIST}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveApp
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\onemb.lnk"

    !insertmacro ForgetFileType .onemb onemb.project
    !insertmacro ForgetFileType .onemb-return onemb.return
    !insertmacro TellExplorerOfFileTypes
    DeleteRegKey HKCU "${IN_APP_LIST}"
SectionEnd
