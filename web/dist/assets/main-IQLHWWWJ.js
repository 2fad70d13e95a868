/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-SME33P7E.js";import"./chunk-L3IGXHD3.js";import"./chunk-5OVNYC3S.js";
