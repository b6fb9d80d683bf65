; The Windows installer, for Inno Setup 6. bundle.py defines Version, App and Icon.
; It installs for one user, so it needs no administrator.

[Setup]
AppId=onemb
AppName=onemb
AppVersion={#Version}
DefaultDirName={autopf}\onemb
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=commandline
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
SetupIconFile={#Icon}
UninstallDisplayIcon={app}\onemb-window.exe
SolidCompression=yes
WizardStyle=modern

[InstallDelete]
; An earlier version's libraries must not mix with this one's.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#App}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\onemb"; Filename: "{app}\onemb-window.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.onemb"; ValueType: string; ValueData: "onemb.project"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\onemb.project"; ValueType: string; ValueData: "onemb project or packet"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\onemb.project\DefaultIcon"; ValueType: string; ValueData: "{app}\onemb-window.exe,0"
Root: HKA; Subkey: "Software\Classes\onemb.project\shell\open\command"; ValueType: string; ValueData: """{app}\onemb-window.exe"" ""%1"""
Root: HKA; Subkey: "Software\Classes\.onemb-return"; ValueType: string; ValueData: "onemb.return"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\onemb.return"; ValueType: string; ValueData: "onemb return file"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\onemb.return\DefaultIcon"; ValueType: string; ValueData: "{app}\onemb-window.exe,0"
Root: HKA; Subkey: "Software\Classes\onemb.return\shell\open\command"; ValueType: string; ValueData: """{app}\onemb-window.exe"" ""%1"""

[Run]
Filename: "{app}\onemb-window.exe"; Description: "Open onemb"; Flags: postinstall nowait skipifsilent
