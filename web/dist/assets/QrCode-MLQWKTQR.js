/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-SHQFMKGB.js";import"./chunk-E62CDLJW.js";import"./chunk-KG5ELNJ2.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
