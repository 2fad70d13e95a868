/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-W4KQHPEI.js";import"./chunk-V7WZZZQ6.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as explainServerError};
