; The Windows installer, for Inno Setup 6. build.py defines Version, Authors and App.
#define Program "{app}\Campaign Manager.exe"

[Setup]
AppId=CampaignManager
AppName=Campaign Manager
AppVersion={#Version}
AppPublisher={#Authors}
DefaultDirName={autopf}\Campaign Manager
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
UninstallDisplayIcon={#Program}
WizardStyle=modern

[InstallDelete]
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#App}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Campaign Manager"; Filename: "{#Program}"

[Registry]
Root: HKA; Subkey: "Software\Classes\.campaign"; ValueType: string; ValueData: "CampaignManager.Campaign"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\CampaignManager.Campaign"; ValueType: string; ValueData: "Campaign"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\CampaignManager.Campaign\DefaultIcon"; ValueType: string; ValueData: "{#Program},0"
Root: HKA; Subkey: "Software\Classes\CampaignManager.Campaign\shell\open\command"; ValueType: string; ValueData: """{#Program}"" ""%1"""
Root: HKA; Subkey: "Software\Classes\.club"; ValueType: string; ValueData: "CampaignManager.Club"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\CampaignManager.Club"; ValueType: string; ValueData: "Club"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\CampaignManager.Club\DefaultIcon"; ValueType: string; ValueData: "{#Program},0"
Root: HKA; Subkey: "Software\Classes\CampaignManager.Club\shell\open\command"; ValueType: string; ValueData: """{#Program}"" ""%1"""
Root: HKA; Subkey: "Software\Classes\.fleet"; ValueType: string; ValueData: "CampaignManager.Fleet"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\CampaignManager.Fleet"; ValueType: string; ValueData: "Fleet"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\CampaignManager.Fleet\DefaultIcon"; ValueType: string; ValueData: "{#Program},0"
Root: HKA; Subkey: "Software\Classes\CampaignManager.Fleet\shell\open\command"; ValueType: string; ValueData: """{#Program}"" ""%1"""

[Run]
Filename: "{#Program}"; Description: "Open Campaign Manager"; Flags: nowait postinstall skipifsilent
