/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-AW4UEZPW.js";import"./chunk-GU7JIFEE.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
