/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-DYNYJDKV.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";
