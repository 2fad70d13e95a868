/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-DMCBOUEN.js";import"./chunk-4KOCICI5.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as QrCode};
