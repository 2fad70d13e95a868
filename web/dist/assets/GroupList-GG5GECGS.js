/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-AMB3GTWW.js";import"./chunk-XOGCAO7F.js";import"./chunk-G2KMAS3P.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
