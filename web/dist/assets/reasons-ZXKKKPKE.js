/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-R46UMYNM.js";import"./chunk-KU3DIBZD.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as explainServerError};
